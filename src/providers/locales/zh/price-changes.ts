import type * as vi from '../vi/price-changes';

export const messages: typeof vi.messages = {
  resources: {
    price_changes: {
      name: '调价计划',
      empty: '没有待生效的调价。请在商品列表中选择“批量调价”并指定日期。',
      change: '修改价格或税率',
      change_all: '批量调价',
      reach_selected: '适用于所选的 %{smart_count} 个商品。',
      reach_matching: '适用于门店中符合筛选条件的全部 %{smart_count} 个商品（含所有页）。',
      ways: {
        raise: '涨价',
        lower: '降价',
        price: '指定价格',
        vat: '改税率',
      },
      new_price: '新售价',
      new_vat: '新税率',
      price_hint: '适用于基本单位，其他单位的单独定价不变',
      percent_hint: '其他单位的价格也会调整',
      date_hint: '留空则立即生效',
      no_rounding: '不取整',
      apply: '应用',
      applied: '已更新 %{smart_count} 个商品',
      scheduled: '已为 %{smart_count} 个商品安排调价，见“调价计划”',
      withdraw: '撤回',
      withdraw_title: '撤回 %{smart_count} 项调价？',
      withdraw_message: '商品将保持现有价格和税率。',
      fields: {
        name: '商品名称',
        code: '商品编号',
        way: '调整方式',
        percent: '比例',
        round_to: '取整到',
        price: '售价',
        date: '生效日期',
        effective_date: '生效日期',
      },
    },
  },
};
