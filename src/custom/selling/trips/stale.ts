import { hasStatus } from '../../../providers/apiError';
import { refreshData } from '../../../providers/queryClient';

/** The driver and the office work on one trip, so a refusal may mean that the screen is out of date. */
export function reloadingIfStale<Reply>(write: Promise<Reply>): Promise<Reply> {
  return write.catch((error: unknown) => {
    if (hasStatus(error, 404, 409, 422)) refreshData();
    throw error;
  });
}
