import { localStorageStore, type Store } from 'react-admin';

/** Language, theme and column choices belong to the device, so signing out does not reset them. */
export const preferences: Store = { ...localStorageStore(undefined, 'sokho'), reset() {} };
