export { AltUnitsInput } from './AltUnitsInput';
export { ComponentsInput } from './ComponentsInput';
export { KindInput } from './KindInput';
export { UnitInput } from './UnitInput';
export { WarrantyInput } from './WarrantyInput';
