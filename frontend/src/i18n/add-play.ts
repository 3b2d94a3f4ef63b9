import i18next from 'i18next';
import { play } from './en/play';
import './i18n';

i18next.addResourceBundle('en', 'play', play);
