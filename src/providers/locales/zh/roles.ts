import type * as vi from '../vi/roles';

export const messages: typeof vi.messages = {
  fields: {
    permissions: '权限',
  },
  resources: {
    roles: {
      name: '角色',
      create: '新增角色',
      built_in: '内置',
      shared: '通用',
      no_users: '暂无用户',
      store_hint: '留空时，Super Admin 创建的角色为通用角色，其他人创建的归其所属门店',
      fields: {
        name: '角色名称',
        store_name: '适用范围',
        users: '用户',
      },
    },
  },
  permissions: {
    screen: '功能',
    hint: '审核单据需要“编辑”权限，作废需要“删除”权限。所有角色都能查看概览。',
    actions: {
      list: '查看',
      create: '新建',
      update: '编辑',
      delete: '删除',
    },
    areas: {
      dashboard: '概览',
      product: '商品',
      order: '订单',
      supplier: '供应商',
      customer: '代理商',
      inventory: '仓库',
      abilities: '收支',
      debt: '往来账款',
      account: '账号',
      store: '门店',
      sales: '销售报表',
      cost: '成本与利润',
    },
  },
};
