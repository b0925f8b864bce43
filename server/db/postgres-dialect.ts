import {
  type BinaryOperationNode,
  OperatorNode,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  PrimitiveValueListNode,
} from 'kysely';
import type { Grammar } from './connection';

const OF_EMPTY_LIST: Partial<Record<string, string>> = { in: 'false', 'not in': 'true' };

/** Takes an empty `in` list, as SQLite does. Kysely's plugin for that would copy the tree of every query. */
class Compiler extends PostgresQueryCompiler {
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const { operator, rightOperand } = node;
    const isEmpty = PrimitiveValueListNode.is(rightOperand) && rightOperand.values.length === 0;
    const outcome = isEmpty && OperatorNode.is(operator) && OF_EMPTY_LIST[operator.operator];
    if (outcome) this.append(outcome);
    else super.visitBinaryOperation(node);
  }
}

export const POSTGRES: Grammar = {
  createAdapter: () => new PostgresAdapter(),
  createIntrospector: (db) => new PostgresIntrospector(db),
  createQueryCompiler: () => new Compiler(),
};
