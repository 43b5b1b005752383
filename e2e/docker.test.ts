// No engine runs here. These keep the files in docker/ in step with the product and each other.
import { describe, expect, test } from "bun:test";
import { join } from "node:path";
import { readSettings, SETTING_NAMES } from "../apps/server/src/settings";
import { dependencies, workspaces } from "../package.json";
import { REPOSITORY } from "./flights-process";

const read = (path) => Bun.file(join(REPOSITORY, path)).text();
const servicesOf = async (path) => Bun.YAML.parse(await read(path)).services;

const dockerfile = await read("docker/Dockerfile");
const single = await servicesOf("docker/compose.yaml");
const several = await servicesOf("docker/several-nodes/compose.yaml");
const nodes = Object.entries(several).filter(([, service]) => service.build);

const pairsIn = (line) => line.split(" ").map((pair) => pair.split("="));
const imageSettings = Object.fromEntries(pairsIn(/^ENV (.+)/m.exec(dockerfile)[1]));
const volume = /^VOLUME (.+)/m.exec(dockerfile)[1];

describe("the image", () => {
  test("is built with the Bun that the tests run on", () => {
    expect(dockerfile).toContain(`oven/bun:${dependencies.bun}-`);
  });

  test("is built from every workspace, and from no data or secret", async () => {
    const rules = (await read(".dockerignore")).split("\n").filter((rule) => /^[^#]/.test(rule));
    expect(rules[0]).toBe("*");
    for (const workspace of workspaces) expect(rules).toContain(`!${workspace.split("/")[0]}`);
    expect(rules.indexOf("**/.env*")).toBeGreaterThan(rules.findLastIndex((r) => r[0] === "!"));
  });

  test("listens on the port that it exposes, and keeps its data in its volume", () => {
    expect(SETTING_NAMES).toEqual(expect.arrayContaining(Object.keys(imageSettings)));
    expect(readSettings(imageSettings)).toMatchObject({
      HOST: "0.0.0.0",
      PORT: Number(/^EXPOSE (\d+)/m.exec(dockerfile)[1]),
      DATA_DIR: volume,
    });
  });
});

describe("Compose", () => {
  test.each([...Object.entries(single), ...nodes])("gives %s real settings", (_name, service) => {
    // PGPASSWORD is the driver's own.
    const { PGPASSWORD: _, ...settings } = service.environment;
    expect(SETTING_NAMES).toEqual(expect.arrayContaining(Object.keys(settings)));
    expect(service.volumes).toEqual([`data:${volume}`]);
    expect(settings.DATA_DIR).toBe(volume);
  });

  test("lets visitors reach every node through the proxy, and no other way", async () => {
    const addresses = nodes.map(([name, { environment }]) => `${name}:${environment.PORT}`);
    const caddyfile = await read("docker/several-nodes/Caddyfile");
    expect(caddyfile).toContain(`reverse_proxy ${addresses.join(" ")} {`);
    expect(Object.keys(several).filter((name) => several[name].ports)).toEqual(["caddy"]);
  });

  test("has no password of its own", () => {
    const { POSTGRES_PASSWORD } = several.postgres.environment;
    expect(POSTGRES_PASSWORD).toStartWith("${POSTGRES_PASSWORD:?");
    for (const [, node] of nodes) expect(node.environment.PGPASSWORD).toBe(POSTGRES_PASSWORD);
  });
});
