import { lazy, type ComponentType } from 'react';

/** `lazy` for a named export: `lazyNamed(() => import('./Dashboard'), 'Dashboard')`. */
export function lazyNamed<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as ComponentType })) as Module[Name];
}
