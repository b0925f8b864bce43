export { AltUnitsInput } from './AltUnitsInput';
export { BaseUnitInput } from './BaseUnitInput';
export { ComponentsInput } from './ComponentsInput';
export { KindInput } from './KindInput';
export { OwnPriceInput } from './OwnPriceInput';
export { PreferredUnitInput } from './PreferredUnitInput';
export { WarrantyInput } from './WarrantyInput';
