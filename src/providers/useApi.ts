import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useNotify } from 'react-admin';
import { errorMessage, isRefusal } from './apiError';
import type { ApiPath, CallOptions, ReplyOf } from './apiTypes';
import { dataProvider } from './dataProvider';
import { refreshData } from './queryClient';

const POLL_MS = 3_000;
const SHARED_MS = 60_000;

interface QueryOptions<P> extends Pick<CallOptions<P>, 'path' | 'query'> {
  enabled?: boolean;
  /** Keeps the last reply on screen while the next one loads. */
  keepPrevious?: boolean;
  /** Reads again every few seconds while the reply says that the server is still at work. */
  pollWhile?: (reply: ReplyOf<P>) => boolean;
  /** Others change it while it is on screen: reads again each minute, and when the user comes back. */
  isShared?: boolean;
}

export function useApiQuery<P extends ApiPath>(
  path: P,
  { enabled, keepPrevious, pollWhile, isShared = false, ...options }: QueryOptions<P> = {},
): UseQueryResult<ReplyOf<P>> {
  return useQuery<ReplyOf<P>>({
    queryKey: [path, options],
    queryFn: ({ signal }) => dataProvider.read(path, { ...options, signal } as never) as Promise<never>,
    enabled,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    refetchInterval: ({ state: { data, error } }) =>
      data && !isRefusal(error) && pollWhile?.(data) ? POLL_MS : isShared && SHARED_MS,
    refetchOnWindowFocus: isShared,
  });
}

/** Tells the user how a call went, in the server's words where it sent any. */
export function useToast(): { success: (reply?: unknown) => void; failure: (error: unknown) => void } {
  const notify = useNotify();
  return {
    success(reply) {
      const message = (reply as { message?: string } | undefined)?.message;
      notify(message ?? 'messages.success', { type: 'success' });
    },
    failure: (error) => notify(errorMessage(error), { type: 'error', multiLine: true }),
  };
}

/** A write with no form, such as approving: shows the outcome and reloads what is on screen. */
export function useAction<Reply, Input = void>(
  write: (input: Input) => Promise<Reply>,
  onDone?: (reply: Reply) => void,
): UseMutationResult<Reply, unknown, Input> {
  const toast = useToast();
  return useMutation({
    mutationFn: write,
    onSuccess(reply) {
      toast.success(reply);
      onDone?.(reply);
    },
    onError: toast.failure,
    onSettled: refreshData,
  });
}
