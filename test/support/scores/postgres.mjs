import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath } from '../../../scripts/find-chrome.mjs';
import { listen } from '../../../scripts/serve.mjs';
import { scratchFolder } from './client.mjs';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const initdb = [...versions.map((version) => join(DEBIAN, version, 'bin/initdb')), findOnPath('initdb')];
  const found = initdb.find((path) => path && existsSync(path));
  if (!found)
    throw new Error("This test needs PostgreSQL's server programs, such as Debian's package postgresql.");
  return dirname(found);
}

/** PostgreSQL will not run as root. */
function findOwner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway PostgreSQL of its own, on a free loopback port. */
export async function startPostgres() {
  const [programs, owner, folder, password] = [findPrograms(), findOwner(), scratchFolder(), randomUUID()];
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const env = { PATH: process.env.PATH, LC_ALL: 'C', PGPASSWORD: password };
  const run = (program, ...args) =>
    execFileSync(join(programs, program), args, { ...owner, cwd: folder, env });

  const probe = await listen(() => {});
  const { port } = new URL(probe.url);
  await probe.close();
  writeFileSync(join(folder, 'password'), password);
  run(
    'initdb',
    '-D',
    'data',
    '-U',
    'scores',
    '-E',
    'UTF8',
    '-A',
    'scram-sha-256',
    '--pwfile=password',
    '--no-sync',
  );

  let databases = 0;
  const postgres = {
    start: () => run('pg_ctl', 'start', '-D', 'data', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ''`),
    stop() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) run('pg_ctl', 'stop', '-D', 'data', '-m', 'fast');
    },
    newDatabase() {
      const name = `scores${++databases}`;
      run('createdb', '-h', '127.0.0.1', '-p', port, '-U', 'scores', name);
      return `postgres://scores:${password}@127.0.0.1:${port}/${name}`;
    },
    /** A database as SQL text. */
    dump: (url) => String(run('pg_dump', '--inserts', '--no-owner', '-d', url)),
    load: (url, sql) => void run('psql', '--no-psqlrc', '-d', url, '-c', sql),
  };
  process.prependOnceListener('exit', postgres.stop);
  postgres.start();
  return postgres;
}
