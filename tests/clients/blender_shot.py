"""Run in Blender. Installs a shot's add-on, imports the shot, renders it and tells of it."""
import json
import sys
from pathlib import Path

import bpy
import numpy


def middle_of(each):
    points = [each.matrix_world @ vertex.co for vertex in each.data.vertices]
    return numpy.mean(points, 0).tolist() if points else None


def rendered(path):
    """The alpha of each pixel."""
    bpy.context.scene.render.filepath = str(path)
    bpy.ops.render.render(write_still=True)
    return numpy.array(bpy.data.images.load(str(path)).pixels)[3::4]


def main(folder, frame):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.preferences.addon_install(filepath=str(folder / 'tidewright_shot.py'))
    bpy.ops.preferences.addon_enable(module='tidewright_shot')
    bpy.ops.import_scene.tidewright(filepath=str(folder / 'blender.json'))
    bpy.ops.wm.save_mainfile(filepath=str(folder / 'saved.blend'))
    bpy.ops.wm.open_mainfile(filepath=str(folder / 'saved.blend'))
    scene = bpy.context.scene
    scene.frame_set(frame)
    found = {
        'fps': scene.render.fps / scene.render.fps_base,
        'frames': [scene.frame_start, scene.frame_end],
        'eye': list(scene.camera.matrix_world.translation),
        'degrees': float(numpy.degrees(scene.camera.data.angle_y)),
        'middles': {each.name: middle_of(each) for each in scene.objects if each.type == 'MESH'},
    }
    scene.render.resolution_x, scene.render.resolution_y = 160, 90
    scene.render.film_transparent = True
    scene.cycles.samples, scene.cycles.use_denoising = 16, False
    for each in scene.objects:
        each.hide_render = each.type == 'MESH' and each.name != 'Water'
    for name, blurs in (('blurred', True), ('sharp', False)):
        scene.render.use_motion_blur = blurs
        alpha = rendered(folder / f'{name}.png')
        found[name] = {'cover': float(alpha.sum()), 'touched': int((alpha > 0).sum())}
    print('FOUND', json.dumps(found))


main(Path(sys.argv[-2]), int(sys.argv[-1]))
