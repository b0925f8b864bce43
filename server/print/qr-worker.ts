import { answerCalls } from '../workers/worker';
import { qrSvg } from './symbols';

answerCalls(async (text: string) => qrSvg(text));
