"""Ordinary uses of the standard library give in confinement what they give by hand."""

import subprocess
import sys

import pytest

from failmap.sandbox.jobs import python_job
from support import needs_confinement

pytestmark = needs_confinement

PRELUDE = "import os, pathlib, shutil, sys\nos.makedirs('d/e')\npathlib.Path('d/e/f').write_text('x')\n"
USES = {
    "mimetypes": "import mimetypes; print(mimetypes.guess_type('a.json'), mimetypes.guess_type('a.odt'))",
    "modes and times": """
os.chmod('d/e/f', 0o751); os.utime('d/e/f', (5, 7)); os.symlink('f', 'd/e/link')
os.utime('d/e/link', (1, 2), follow_symlinks=False)
shutil.copy('d/e/f', 'one'); shutil.copy2('d/e/f', 'two'); shutil.copytree('d', 'tree', symlinks=True)
shutil.move('two', 'tree/two'); pathlib.Path('d/e/f').touch(); os.chown('one', os.getuid(), -1)
with open('three', 'w') as file:
    os.fchmod(file.fileno(), 0o400); os.utime(file.fileno(), (3, 4))
os.chmod('e', 0o700, dir_fd=os.open('d', os.O_RDONLY))
try: os.chmod('absent', 0)
except FileNotFoundError: print('absent')
print([(oct(s.st_mode), s.st_mtime) for s in map(os.lstat, ['tree/two', 'tree/e/f', 'tree/e/link', 'three'])])
print(oct(os.stat('one').st_mode), oct(os.stat('d/e').st_mode), os.stat('d/e/f').st_mtime > 7)
""",
    "archives": """
for kind in ('gztar', 'zip'):
    shutil.unpack_archive(shutil.make_archive('a', kind, 'd'), kind); print(os.listdir(kind + '/e'))
""",
    "temporary files and databases": """
import dbm.dumb, fcntl, mmap, sqlite3, tempfile
with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as file:
    db = sqlite3.connect(folder + '/db'); print(db.execute('pragma journal_mode=wal').fetchall())
    db.execute('create table t(x)'); db.commit(); db.close()
    with dbm.dumb.open(folder + '/kv') as store: store['k'] = 'v'
    fcntl.flock(file, fcntl.LOCK_EX); file.truncate(4); print(mmap.mmap(file.fileno(), 4)[:])
""",
    "the system": """
import getpass, grp, locale, platform, pwd, secrets, socket, ssl, sysconfig, uuid
print(bool(getpass.getuser()), pwd.getpwuid(os.getuid()).pw_name, grp.getgrgid(os.getgid()).gr_name, os.cpu_count())
print(platform.system(), platform.platform(), platform.freedesktop_os_release()['ID'], sysconfig.get_platform())
print(uuid.uuid1().version, uuid.uuid4().version, len(secrets.token_hex()), ssl.create_default_context().verify_mode)
print(locale.setlocale(locale.LC_ALL, 'C.UTF-8'), shutil.get_terminal_size().lines > 0, sys.stdout.isatty())
""",
    "logging": """
import logging.handlers
log = logging.getLogger(); log.addHandler(logging.handlers.RotatingFileHandler('log', maxBytes=5, backupCount=1))
log.error('first'); log.error('second'); print(open('log.1').read())
""",
    "subprocess": """
import asyncio, subprocess
print(subprocess.check_output([sys.executable, '-c', 'import json; print(json.dumps(1))'], env={}))
print(subprocess.check_output('echo a | tr a b', shell=True))
sleeper = subprocess.Popen(['sleep', '60']); sleeper.terminate(); print(sleeper.wait())
async def main():
    child = await asyncio.create_subprocess_exec('echo', 'c', stdout=subprocess.PIPE)
    return await child.communicate(), await asyncio.to_thread(len, 'ab')
print(asyncio.run(main()))
""",
}
PROCESSES = """
import concurrent.futures, multiprocessing
def add(value, queue):
    with value.get_lock(): value.value += 1
    queue.put('done')
if __name__ == '__main__':
    context = multiprocessing.get_context({!r})
    value, queue = context.Value('i', 1), context.Queue()
    child = context.Process(target=add, args=(value, queue)); child.start(); print(queue.get()); child.join()
    with context.Pool(1) as pool, concurrent.futures.ProcessPoolExecutor(1, context) as executor:
        print(value.value, pool.map(abs, [-1]), executor.submit(abs, -2).result())
"""
PROGRAMS = {name: PRELUDE + source for name, source in USES.items()}
PROGRAMS |= {f"processes by {method}": PROCESSES.format(method) for method in ("fork", "spawn")}


@pytest.mark.parametrize("name", PROGRAMS)
def test_it_works_as_by_hand(name, runner, tmp_path):
    (tmp_path / "program.py").write_text(PROGRAMS[name])
    by_hand = subprocess.run([sys.executable, "program.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    [outcome] = runner.run([python_job(PROGRAMS[name], whole_output=True)])
    assert (outcome.exit_code, outcome.output) == (0, by_hand.stdout), outcome.errors


def test_what_stays_refused_is_an_os_error(runner):
    uses = [
        "import socket; socket.socket()",
        "from multiprocessing import shared_memory; shared_memory.SharedMemory(create=True, size=1)",
        "import pty; pty.openpty()",
        "import subprocess; subprocess.run(['true'], start_new_session=True)",
        "import os; os.chown('program.py', os.getuid() + 1, -1)",
    ]
    jobs = [python_job(f"try: {use}\nexcept OSError: print('refused')") for use in uses]
    assert [outcome.output for outcome in runner.run(jobs)] == ["refused"] * len(uses)
