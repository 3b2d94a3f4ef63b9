import i18next from 'i18next';
import { studio } from './en/studio';
import './add-play';

// The host's words arrive with the host's screens, so that a phone never downloads them.
i18next.addResourceBundle('en', 'studio', studio);
