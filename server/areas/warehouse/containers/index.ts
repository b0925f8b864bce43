export { namedEmpties, ofKnownContainers, storedEmpties } from './empties';
export { containerMoveKind } from './routes';
export { EmptiesInput, EmptiesOutput } from './schema';
export { postContainerMove } from './service';
