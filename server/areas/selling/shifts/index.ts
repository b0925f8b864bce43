export { countInItsShift } from './late-sales';
export { longOpenShifts } from './queries';
export { SHIFT_READERS, shiftModule } from './routes';
