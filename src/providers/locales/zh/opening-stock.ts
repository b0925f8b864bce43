import type * as vi from '../vi/opening-stock';

export const messages: typeof vi.messages = {
  resources: {
    opening_stock: {
      name: '期初库存',
      empty: '导入商品或在库存卡中更正时，会记入期初库存。',
      search: '名称或编号',
      correct: '更正期初库存',
      correct_hint: '请填写启用 Sokho 当天的正确数据，而非当前库存。差额由新单据入账，原单据保留。',
      standing: '账面：%{figure}',
      former: '原为 %{figure}',
      cancel_effect: '将以冲销分录恢复库存，单据仍保留在账簿中。',
      fields: {
        code: '单据号',
        note: '原因',
        line_count: '商品数',
        difference_value: '入账金额',
        created_by_name: '制单人',
        product: '商品',
        quantity: '期初数量',
        unit_cost: '单位成本',
        stock_value: '期初金额',
      },
    },
  },
};
