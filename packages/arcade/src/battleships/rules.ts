export type ShipName = 'carrier' | 'battleship' | 'destroyer' | 'submarine' | 'cruiser';

export interface ShipKind {
  name: ShipName;
  length: number;
}

export interface Rules {
  /** Squares along each side of the board. */
  size: number;
  /** Longest first, and no name twice. */
  fleet: ShipKind[];
}

export type RulesName = 'standard' | 'classic';

const BATTLESHIP: ShipKind = { name: 'battleship', length: 4 };
const DESTROYER: ShipKind = { name: 'destroyer', length: 3 };
const CRUISER: ShipKind = { name: 'cruiser', length: 2 };

export const RULES: Record<RulesName, Rules> = {
  standard: { size: 8, fleet: [BATTLESHIP, DESTROYER, CRUISER] },
  classic: {
    size: 10,
    fleet: [{ name: 'carrier', length: 5 }, BATTLESHIP, DESTROYER, { name: 'submarine', length: 3 }, CRUISER],
  },
};
