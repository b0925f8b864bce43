export { visibleBusinesses } from './queries';
export { BusinessKind, BusinessProfile } from './schema';
export { deleteIfEmpty, insertBusiness } from './service';
