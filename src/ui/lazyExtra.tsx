import { lazy, Suspense, useState, type ComponentType, type ReactNode } from 'react';

/** Like `lazyNamed`, for a part that its screen can do without. One that cannot be loaded is left out until it is next shown. */
export function lazyExtra<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const attempt = (): ComponentType =>
    lazy(async () => {
      const loaded = await load().catch(() => void (latest = attempt()));
      return { default: (loaded?.[name] as ComponentType | undefined) ?? (() => null) };
    });
  let latest = attempt();

  function LazyExtra(props: object): ReactNode {
    const [Part] = useState(() => latest);
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    );
  }
  return LazyExtra as Module[Name];
}
