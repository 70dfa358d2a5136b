// Each error code in Chinese, and each way in which a value can break a schema.

/** @type {typeof import("./en-troubles.js").TROUBLES & Record<string, string[]>} */
export const TROUBLES = {
  UNKNOWN_TOOL: ["没有这个工具"],
  INVALID_ARGS: ["参数不符合要求"],
  DENIED: ["调用被拒绝", "如果是策略所致，可在工具页修改；权限在插件页修改。"],
  TOOL_FAILED: ["工具执行失败"],
  INVALID_TOOL_OUTPUT: ["工具的结果无效"],
  TOOL_TIMEOUT: ["工具超时"],
  ABORTED: ["调用已取消"],
  PLUGIN_CRASHED: ["插件崩溃", "下次调用时它会重新启动。"],
  PLUGIN_UNAVAILABLE: ["插件不可用", "原因见插件页。"],
  LIMIT_EXCEEDED: ["超出限制"],
  CODE_RUN_FAILED: ["程序运行失败"],
  NO_MODEL: ["尚未设置模型"],
  NO_KEY: ["缺少模型的密钥"],
  KEY_REFUSED: ["服务器拒绝了密钥", "请确认密钥完整，且属于此服务商。"],
  NO_CREDIT: ["账户余额不足", "请检查账户余额。"],
  NO_SUCH_MODEL: ["服务器没有这个模型", "请另选一个。"],
  MODEL_UNREACHABLE: ["无法连接模型的服务器", "请检查地址，并确认服务器正在运行。"],
  MODEL_BUSY: ["模型的服务器繁忙或出错", "请稍后重试。"],
  MODEL_SILENT: ["模型没有响应", "请重试。"],
  MODEL_REFUSED: ["模型的服务器拒绝了请求"],
  TOO_LONG: ["对话超出了模型的上下文", "请少发一些内容、换用更大的模型，或新建一个“搜索工具”的会话。"],
  TOO_MANY_STEPS: ["模型用完了步数", "可以让它继续。"],
  NEEDS_BUILD: ["它需要先构建", "如果你信任它，请重试并勾选“允许构建和安装脚本”。"],
  NOT_LOADED: ["插件无法加载"],
  ASKS_FOR_MORE: ["插件请求了更多权限", "在你授予之前，它会在没有这些权限的情况下运行。"],
  PENDING: ["插件缺少所需的内容"],
  INVALID_SETTINGS: ["设置不符合要求"],
  BAD_PROFILE: ["无法读取此配置", "请修复它的文件，或选择其他配置。在此之前，上一份可用的配置继续生效。"],
  NOT_YOURS: ["此插件是安装的副本", "请从它自己的文件夹添加。"],
  NO_CASES: ["此插件还没有提示语", "可以把一次调用保存为测试用例并填写“用户会怎么说”，或让模型起草。"],
  NOT_SIGNED_IN: ["尚未登录"],
  FOREIGN_SITE: ["dsh 不接受来自此地址的请求"],
  NOT_FOUND: ["要找的内容已不存在"],
  OTHER_PROFILE: ["这属于另一个配置", "请先切换到那个配置。"],
  BUSY: ["dsh 还在处理之前的事", "请等它结束，或先停止它。"],
  TOO_LARGE: ["内容过大"],
  NO_ROOM: ["dsh 暂时没有余量处理", "请稍后重试。"],
  UNREACHABLE: ["dsh 没有响应", "它还在运行吗？"],
  NOT_AN_IMAGE: ["这不是 PNG、JPEG、GIF 或 WebP 图片"],
};

/** @type {Record<string, string>} */
const TYPES = {
  string: "字符串",
  number: "数字",
  integer: "整数",
  boolean: "布尔值",
  array: "数组",
  object: "对象",
  null: "空值",
};

/** @param {string} types As in `string or null`. */
export const typeNames = (types) => types.split(" or ").map((it) => TYPES[it] ?? it).join("或");

/** By the schema's keyword. @type {Record<string, (expected: string) => string>} */
export const PROBLEMS = {
  required: () => "此项必填",
  type: (types) => `应为${typeNames(types)}`,
  enum: (options) => `应为以下之一：${options}`,
  const: (value) => `应为 ${value}`,
  minimum: (limit) => `不能小于 ${limit}`,
  maximum: (limit) => `不能大于 ${limit}`,
  exclusiveMinimum: (limit) => `必须大于 ${limit}`,
  exclusiveMaximum: (limit) => `必须小于 ${limit}`,
  multipleOf: (step) => `必须是 ${step} 的倍数`,
  minLength: (limit) => `至少需要 ${limit} 个字符`,
  maxLength: (limit) => `不能超过 ${limit} 个字符`,
  pattern: (pattern) => `不符合模式 ${pattern}`,
  format: (format) => `不是有效的 ${format}`,
  minItems: (limit) => `至少需要 ${limit} 项`,
  maxItems: (limit) => `不能超过 ${limit} 项`,
  uniqueItems: () => "不能有重复的项",
  minProperties: (limit) => `至少需要 ${limit} 个成员`,
  maxProperties: (limit) => `不能超过 ${limit} 个成员`,
};
