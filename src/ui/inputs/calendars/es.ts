import 'dayjs/locale/es';

export { esES as texts } from '@mui/x-date-pickers/locales';
