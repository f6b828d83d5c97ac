"""Run by Blender: prints the milliseconds that Mantaflow's solver takes for a frame of
tests/scenes/dam-break.tide, on one core. Blender's z is up."""
import os
import sys
import tempfile
import time

import bpy

FRAMES = 60


def fluid_box(size, kind):
    bpy.ops.mesh.primitive_cube_add(size=1, location=[side / 2 for side in size], scale=size)
    bpy.ops.object.transform_apply()
    modifier = bpy.context.object.modifiers.new("fluid", "FLUID")
    modifier.fluid_type = kind
    return modifier


def time_solver(bake):
    """Counts only the steps of the script that Blender writes for Mantaflow, and not its cache."""
    marks = []

    def watch(frame, event, _):
        if event in ("call", "return") and frame.f_code.co_name.startswith("liquid_step_"):
            marks.append(time.process_time())

    sys.setprofile(watch)
    bake()
    sys.setprofile(None)
    if len(marks) < FRAMES:
        raise RuntimeError("the solver did not run")
    return sum(marks[1::2]) - sum(marks[::2])


for thread in os.listdir("/proc/self/task"):
    os.sched_setaffinity(int(thread), {min(os.sched_getaffinity(0))})
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene.render.fps = 60

water = fluid_box((0.4, 1, 0.6), "FLOW").flow_settings
water.flow_type, water.flow_behavior, water.surface_distance = "LIQUID", "GEOMETRY", 0

with tempfile.TemporaryDirectory() as cache:
    tank = fluid_box((1, 1, 1), "DOMAIN").domain_settings
    # Its narrow band is left as Blender sets it.
    for key, value in dict(cache_directory=cache, domain_type="LIQUID", resolution_max=40,
                           use_mesh=False, cache_type="MODULAR",
                           cache_frame_end=FRAMES, cache_resumable=False).items():
        setattr(tank, key, value)
    print(f"ms/frame={1000 * time_solver(bpy.ops.fluid.bake_data) / FRAMES}")
