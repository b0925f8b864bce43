export { countInItsShift } from './late-sales';
export { countOpenShifts, longOpenShifts, selectShifts } from './queries';
export { SHIFT_READERS, shiftModule } from './routes';
