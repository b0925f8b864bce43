export { units, voucherCategories } from './lists';
export { masterListRoutes } from './routes';
export { addStartingLists } from './starting-lists';
