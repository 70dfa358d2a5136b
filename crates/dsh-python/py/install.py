"""Runs a new environment's pip so that what it installs cannot run meanwhile.

Usage: python -I install.py SCRATCH_FOLDER may-build|wheels-only PIP_ARGUMENT...
"""

import os
import runpy
import sys
import sysconfig


def refuse_programs(event: str, _arguments: object) -> None:
    """`--only-binary` does not hold for a URL, which any wheel can name as its dependency."""
    if event == "subprocess.Popen":
        raise PermissionError("dsh lets pip run no program without --allow-build")


scratch, mode = sys.argv[1:3]
del sys.argv[1:3]
# pip imports some modules late, and must not find a package's files in their place.
packages, installer = sysconfig.get_path("purelib"), os.path.join(scratch, "installer")
os.rename(packages, installer)
os.mkdir(packages)
sys.path = [path for path in sys.path if not path.startswith(sys.prefix + os.sep)] + [installer]
if mode != "may-build":
    sys.addaudithook(refuse_programs)
runpy.run_module("pip", run_name="__main__", alter_sys=True)
