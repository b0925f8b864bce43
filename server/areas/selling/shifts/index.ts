export { countInItsShift } from './late-sales';
export { countOpenShifts, longOpenShifts } from './queries';
export { SHIFT_READERS, shiftModule } from './routes';
