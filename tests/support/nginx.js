// Runs Debian's nginx on loopback, with all its files in a scratch folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { eventually } from "./service.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `servers` goes inside the http block, and must listen on `port`. */
export async function startNginx(servers, port, prefix = []) {
  const folder = mkdtempSync(`${tmpdir()}/uvad-nginx-`);
  chmodSync(folder, 0o755);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; worker_processes 1; pid ${folder}/pid; events { worker_connections 1024; }
     http { access_log off; ${scratch.join(" ")}\n${servers.replaceAll("/var/log/nginx", folder)}\n}`,
  );
  const [command, ...rest] = [...prefix, "/usr/sbin/nginx", "-e", `${folder}/error.log`];
  const child = spawn(command, [...rest, "-c", `${folder}/nginx.conf`], { stdio: "inherit" });
  const exited = once(child, "exit");
  const url = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(url, { method: "HEAD" }).catch(() => false), "nginx listening");
  const stop = async () => {
    child.kill("SIGTERM");
    await exited;
    rmSync(folder, { recursive: true });
  };
  return { url, folder, pid: child.pid, stop };
}
