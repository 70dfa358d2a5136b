// Uses each part of the JavaScript API of dsh 0.1.0.
import { defineTool, ToolArgsError } from "@deepseek-ai/dsh-core";
import { greeting } from "./greeting.ts";

export const inject = ["tools"];

export function apply(ctx, config) {
  const tool = (name, rest) =>
    ctx.tools.register(defineTool({ name, description: `The frozen tool ${name}.`, ...rest }));
  ctx.effect(() => () => ctx.logger.info("disposed"));

  tool("greet", {
    parameters: { name: { type: "string", required: true, description: "Who to greet." } },
    output: {
      schema: { type: "object", properties: { greeting: { type: "string", required: true } } },
      render: (_, value) => [{ type: "text", text: value.greeting }],
    },
    annotations: { readOnlyHint: true },
    isConcurrencySafe: true,
    execute({ name }, exec) {
      exec.progress(1, 2, "halfway");
      exec.attach("text/plain", "frozen");
      return { greeting: greeting(config.word, name) };
    },
  });
  tool("refuse", {
    execute() {
      throw new ToolArgsError(["not yours"]);
    },
  });
  tool("relay", { execute: (args, exec) => exec.callTool("greet", args) });
  tool("hang", {
    timeoutMs: 100,
    execute: (_, { signal }) =>
      new Promise((resolve) => {
        signal.addEventListener("abort", () => resolve(ctx.logger.info("cancelled") ?? null));
      }),
  });
  tool("context", {
    execute: (_, { callId, agent }) => ({
      config,
      pluginDir: ctx.pluginDir,
      dataDir: ctx.dataDir,
      workspace: ctx.workspace,
      callId,
      session: agent.session.id,
      cwd: agent.session.header.cwd,
    }),
  });
}
