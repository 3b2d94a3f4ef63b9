import type { Ticket } from '@bigbrain/core';
import { browserSlot, tabSlot } from '../../api/browser-storage';

const REMEMBERED = 20;

const held = browserSlot<Ticket[]>('tickets');

/** The seat that this tab plays in. Each tab has its own, so two tabs can be two players. */
export const tabTicket = (pin: string): Ticket | null => tabSlot<Ticket>(`ticket.${pin}`).read();

/** Every seat that this browser holds in a session, which a new tab is offered. */
export const heldTickets = (pin: string): Ticket[] => (held.read() ?? []).filter((ticket) => ticket.pin === pin);

const othersThan = ({ credential }: Ticket): Ticket[] =>
  (held.read() ?? []).filter((other) => other.credential !== credential);

export function takeSeat(ticket: Ticket): void {
  tabSlot<Ticket>(`ticket.${ticket.pin}`).write(ticket);
  held.write([ticket, ...othersThan(ticket)].slice(0, REMEMBERED));
}

export function forgetSeat(ticket: Ticket): void {
  tabSlot<Ticket>(`ticket.${ticket.pin}`).write(null);
  held.write(othersThan(ticket));
}
