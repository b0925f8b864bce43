import 'dayjs/locale/zh';

export { zhCN as texts } from '@mui/x-date-pickers/locales';
