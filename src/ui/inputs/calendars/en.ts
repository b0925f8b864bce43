export { enUS as texts } from '@mui/x-date-pickers/locales';
