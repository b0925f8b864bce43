import { daysBetween, type Day } from '../../../domain/dates';

const WARNING_DAYS = 14;

/** What to say of a subscription on a day, if anything. Its last day still counts. */
export function expiryNotice(lastDay: Day, day: Day): 'ending' | 'ends_today' | 'ended' | null {
  const daysLeft = daysBetween(day, lastDay);
  if (daysLeft < 0) return 'ended';
  if (daysLeft === 0) return 'ends_today';
  return daysLeft <= WARNING_DAYS ? 'ending' : null;
}
