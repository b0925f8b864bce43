import 'dayjs/locale/de';

export { deDE as texts } from '@mui/x-date-pickers/locales';
