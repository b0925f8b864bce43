import type * as vi from '../vi/inputs';

export const messages: typeof vi.messages = {
  named: {
    add: '新增“%{name}”',
    type_to_add: '输入名称即可新增',
  },
  form: {
    remove_image: '移除图片',
  },
  password_meter: {
    name: '密码强度',
    length: '至少 8 个字符',
    lowercase: '小写字母',
    uppercase: '大写字母',
    digit: '数字',
    special: '特殊字符',
  },
};
