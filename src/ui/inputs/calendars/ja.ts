import 'dayjs/locale/ja';

export { jaJP as texts } from '@mui/x-date-pickers/locales';
