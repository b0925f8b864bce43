import { masterList } from '../custom/catalogue/master-lists/masterList';

export const brands = masterList('/brands', { name: 'brands', entity: 'brand', order: 20 });
