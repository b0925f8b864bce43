import 'dayjs/locale/vi';

export { viVN as texts } from '@mui/x-date-pickers/locales';
