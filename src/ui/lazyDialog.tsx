import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { ApiError, NO_ANSWER } from '../providers/apiError';
import { useToast } from '../providers/useApi';

interface Closable {
  onClose: () => void;
}

/** Like `lazyNamed`, for a dialog. If it cannot be loaded it says so and closes, and the screen under it stays. */
export function lazyDialog<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
  /** Stands in for it while it loads, with the same props. */
  Waiting?: Module[Name],
): Module[Name] {
  const attempt = (): ComponentType<Closable> =>
    lazy(async () => {
      const loaded = await load().catch(() => undefined);
      return { default: (loaded?.[name] as ComponentType<Closable> | undefined) ?? Unreachable };
    });
  let Dialog = attempt();

  function Unreachable({ onClose }: Closable): ReactNode {
    const translate = useTranslate();
    const toast = useToast();
    useEffect(() => {
      Dialog = attempt();
      toast.failure(new ApiError(NO_ANSWER, { message: translate('errors.not_loaded') }));
      onClose();
    });
    return null;
  }

  function LazyDialog(props: Closable): ReactNode {
    const StandIn = Waiting as ComponentType<Closable> | undefined;
    return (
      <Suspense fallback={StandIn && <StandIn {...props} />}>
        <Dialog {...props} />
      </Suspense>
    );
  }
  return LazyDialog as Module[Name];
}
