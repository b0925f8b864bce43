import { answerCalls } from '../../../../workers/worker';
import { readStatement } from './read';

answerCalls(readStatement);
