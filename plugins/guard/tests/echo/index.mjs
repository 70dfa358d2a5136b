// Tools for the guard to watch.

export function apply(ctx) {
  const add = (name, execute, more) => ctx.tools.register({ name, description: "", execute, ...more });
  for (const name of ["file_read", "file_write", "shell_run", "echo"]) add(name, (args) => args);
  add("fail", ({ message }) => {
    throw new Error(message);
  });
  add("say", () => "said", { output: { render: ({ text }) => [{ type: "text", text }] } });
}
