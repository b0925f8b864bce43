import 'dayjs/locale/fr';

export { frFR as texts } from '@mui/x-date-pickers/locales';
