import { z } from 'zod';
import { IdFilter } from '../../../http/list';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { inScope } from '../../../http/scope';
import { asTask } from '../../../http/tasks';
import { describeDifference } from '../../../books';
import { verifyBooks } from './verify';

export { verifyBooks };

const Figure = z
  .union([z.string(), z.number()])
  .nullable()
  .meta({ description: 'A quantity is in thousandths' });

const Verification = z
  .object({
    ok: z.boolean(),
    problems: z.array(
      z.object({
        store_id: out.id,
        subject: out.text,
        check: out.text,
        stored: Figure,
        expected: Figure,
        message: out.text,
      }),
    ),
  })
  .meta({ id: 'Verification' });

export const bookRoutes: Route[] = [
  readRoute(
    {
      path: '/books/verify',
      name: 'verifyBooks',
      summary: 'Recompute the balances from the entries, and the entries from the documents',
      permission: 'owner',
      query: z.object({ store_id: IdFilter }),
      data: Verification,
    },
    async ({ actor }, call) => {
      const { services, query, language } = call;
      const differences = await asTask(call, actor, { kind: 'verify', endsWithCaller: true }, (meter) => {
        let shown = 0;
        meter.begin('checking', 100);
        return verifyBooks(
          services.database,
          (column) => inScope(actor, column, query.store_id),
          (percent) => {
            meter.advance(percent - shown);
            shown = percent;
          },
        );
      });
      const problems = differences.map((found) => ({
        ...found,
        message: describeDifference(language, found),
      }));
      return { ok: problems.length === 0, problems };
    },
  ),
];
