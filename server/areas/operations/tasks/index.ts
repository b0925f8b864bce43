import { z } from 'zod';
import { TASK_KINDS, TASK_STAGES, TASK_STATES } from '../../../../domain/tasks';
import { EVERYONE } from '../../../http/access';
import { out } from '../../../http/replies';
import { readRoute, type Route } from '../../../http/route';
import { message, translate } from '../../../messages/translate';

const Task = z
  .object({
    id: out.text,
    kind: z.enum(TASK_KINDS),
    state: z.enum(TASK_STATES),
    stage: z.enum(TASK_STAGES),
    done: out.count,
    total: out.count.meta({ description: '0 while unknown' }),
    message: out.maybeText.meta({ description: 'How it ended' }),
  })
  .meta({ id: 'Task' });

const StopRequest = z.object({ task: z.uuid() });

export const taskRoutes: Route[] = [
  readRoute(
    {
      path: '/tasks',
      name: 'listTasks',
      summary: "The account's long work: what is running, and what has just ended",
      ...EVERYONE,
      data: z.array(Task),
    },
    ({ actor }, { services }) => services.tasks.of(actor.id),
  ),
  // No `writeRoute`: its transaction would wait for the work that it is to stop.
  {
    method: 'POST',
    path: '/tasks/stop',
    name: 'stopTask',
    summary: "Ask the account's long work to stop. One that has ended stays as it is",
    access: EVERYONE,
    body: StopRequest,
    response: z.object({ data: z.null(), message: z.string() }),
    async handle({ services, body, language }, actor) {
      await services.tasks.stop(actor.id, (body as z.output<typeof StopRequest>).task);
      return { data: null, message: translate(language, message('success')) };
    },
  },
];
