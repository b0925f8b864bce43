import type * as vi from '../vi/assignments';

export const messages: typeof vi.messages = {
  resources: {
    assignments: {
      name: '商品分配',
      create: '分配商品',
      empty: '该业务员还没有商品，请分配商品或从其他业务员复制。',
      all: {
        name: '商品',
        empty: '门店没有在售商品。',
      },
      meaning: '业务员只能销售分配给自己的商品，且售价不得低于分配价。',
      choose_seller: '请选择业务员',
      choose_products: '请选择商品',
      needs_price: '请输入“%{name}”的价格',
      bad_price: '价格无效',
      update: '更新价格',
      remove: '移除',
      remove_title: '移除 %{smart_count} 个商品？',
      remove_message: '该业务员将无法再查看或销售这些商品。',
      clone: '复制',
      clone_title: '从其他业务员复制',
      clone_hint: '按对方的价格添加其商品。重复的商品改用复制的价格，其余不变。',
      fields: {
        name: '商品名称',
        code: '商品编号',
        cost_price: '成本价',
        price: '标价',
        assigned_price: '分配价',
        market_price: '市场价',
        discount: '折扣',
        clone_id: '复制来源',
      },
    },
  },
};
