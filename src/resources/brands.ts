import { masterList } from '../custom/master-lists/masterList';

export const brands = masterList('/brands', { name: 'brands', entity: 'brand' });
