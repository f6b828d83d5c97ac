"""Run in Blender. Writes animated models into a folder, and what Blender itself makes of each."""
import json
import math
import sys
from pathlib import Path

import bmesh
import bpy
import numpy

numpy.bool = bool  # As in blender_reader.py.

FPS = 30


def begin(last_frame):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = FPS
    scene.frame_start, scene.frame_end = 0, last_frame


def to_blender(point):
    """From Tidewright's axes, in which y is up."""
    return (point[0], -point[2], point[1])


def shaped(add, name, place, size, color):
    add()
    made = bpy.context.object
    made.name = name
    made.scale = (size[0] / 2, size[2] / 2, size[1] / 2)
    bpy.ops.object.transform_apply(location=False, rotation=False)
    made.location = to_blender(place)
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*color, 1)
    made.data.materials.append(material)
    return made


def box(name, place, size, color=(0.6, 0.3, 0.1)):
    return shaped(bpy.ops.mesh.primitive_cube_add, name, place, size, color)


def ball(name, place, size, color):
    return shaped(bpy.ops.mesh.primitive_uv_sphere_add, name, place, size, color)


def key(owner, path, values):
    for frame, value in values.items():
        setattr(owner, path, value)
        owner.keyframe_insert(path, frame=frame)
    for curve in owner.id_data.animation_data.action.fcurves:
        for point in curve.keyframe_points:
            point.interpolation = 'LINEAR'


def paddle():
    begin(60)
    blade = box('Paddle', (0.1, 0.3, 0.2), (0.1, 0.6, 0.4))
    key(blade, 'location', {frame: to_blender((x, 0.3, 0.2))
                            for frame, x in {0: 0.1, 15: 0.3, 45: 0.1, 60: 0.1}.items()})


def walker():
    """1.7 m tall. It walks 3 m along +x in 3 s."""
    begin(90)
    parts = [ball('Walker', (0, 1.15, 0), (0.28, 0.75, 0.44), (0.7, 0.1, 0.05)),
             ball('Head', (0, 1.58, 0), (0.24, 0.26, 0.22), (0.8, 0.5, 0.35))]
    parts += [ball('Leg', (0, 0.5, z), (0.2, 1, 0.18), (0.05, 0.1, 0.4)) for z in (-0.12, 0.12)]
    for part in parts:
        part.select_set(True)
    bpy.context.view_layer.objects.active = parts[0]
    bpy.ops.object.join()
    bpy.ops.object.transform_apply()
    body = bpy.context.object

    bpy.ops.object.armature_add(enter_editmode=True)
    rig = bpy.context.object
    hips = rig.data.edit_bones[0]
    hips.name, hips.head, hips.tail = 'Hips', (0, 0, 0.9), (0, 0, 1.6)
    for name, y in (('Left', 0.12), ('Right', -0.12)):
        leg = rig.data.edit_bones.new(name)
        leg.head, leg.tail, leg.parent = (0, y, 0.9), (0, y, 0), hips
    bpy.ops.object.mode_set(mode='OBJECT')
    groups = {name: body.vertex_groups.new(name=name) for name in ('Hips', 'Left', 'Right')}
    for vertex in body.data.vertices:
        share = min(max((0.95 - vertex.co.z) / 0.2, 0), 1)
        groups['Left' if vertex.co.y > 0 else 'Right'].add([vertex.index], share, 'REPLACE')
        groups['Hips'].add([vertex.index], 1 - share, 'REPLACE')
    body.parent = rig
    body.modifiers.new('Skin', 'ARMATURE').object = rig

    key(rig, 'location', {0: (0, 0, 0), 90: (3, 0, 0)})
    for name, sign in (('Left', 1), ('Right', -1)):
        bone = rig.pose.bones[name]
        bone.rotation_mode = 'XYZ'
        key(bone, 'rotation_euler', {frame: (0, 0, 0.45 * sign * math.sin(frame * math.pi / 18))
                                     for frame in range(0, 91, 3)})


def yard():
    """A still floor, a wheel with a child, a ball that morphs, a post that grows and a camera."""
    begin(30)
    box('Floor', (0, 0.05, 0), (0.8, 0.1, 0.6), (0.3, 0.3, 0.3))
    box('Crate', (-0.25, 0.4, 0.15), (0.15, 0.15, 0.15))
    wheel = box('Wheel', (0.2, 0.4, 0), (0.3, 0.05, 0.1), (0.1, 0.5, 0.1))
    key(wheel, 'rotation_euler', {0: (0, 0, 0), 30: (0, 2, 0)})
    box('Bucket', (0.15, 0.05, 0), (0.05, 0.05, 0.05)).parent = wheel
    bladder = ball('Bladder', (-0.2, 0.25, -0.15), (0.2, 0.2, 0.2), (0.8, 0.7, 0.1))
    bladder.shape_key_add()
    swollen = bladder.shape_key_add()
    for point in swollen.data:
        point.co *= 1.5
    key(swollen, 'value', {0: 0, 30: 1})
    post = box('Post', (0.3, 0.2, 0.2), (0.06, 0.2, 0.06), (0.1, 0.2, 0.7))
    key(post, 'scale', {0: (1, 1, 1), 30: (1, 1, 2)})
    bpy.ops.object.camera_add(location=to_blender((0, 1, 3)), rotation=(math.radians(75), 0, 0))
    bpy.context.object.name = 'Eye'


def cup():
    """It has no thickness."""
    begin(0)
    bpy.ops.mesh.primitive_cylinder_add(radius=0.25, depth=0.5)
    mesh, edited = bpy.context.object.data, bmesh.new()
    edited.from_mesh(mesh)
    bmesh.ops.delete(edited, geom=[face for face in edited.faces if face.normal.z > 0.9],
                     context='FACES')
    edited.to_mesh(mesh)


def bud():
    """A ball of many points that grows from nothing."""
    begin(30)
    bpy.ops.mesh.primitive_uv_sphere_add(segments=64, ring_count=32, radius=0.2)
    key(bpy.context.object, 'scale', {0: (0, 0, 0), 30: (1, 1, 1)})
    bpy.context.scene.frame_set(0)


def play_every_clip():
    """The importer plays only the first."""
    for owner in (*bpy.data.objects, *bpy.data.shape_keys):
        for track in owner.animation_data.nla_tracks if owner.animation_data else ():
            track.mute = False


def boxes_at(frame):
    """Of each mesh, in Tidewright's axes."""
    bpy.context.scene.frame_set(frame)
    graph = bpy.context.evaluated_depsgraph_get()
    boxes = {}
    for each in bpy.context.scene.objects:
        if each.type == 'MESH':
            posed = each.evaluated_get(graph)
            points = [posed.matrix_world @ vertex.co for vertex in posed.to_mesh().vertices]
            axes = list(zip(*((point.x, point.z, -point.y) for point in points)))
            boxes[each.name] = [min(axis) for axis in axes] + [max(axis) for axis in axes]
    return boxes


def main(folder):
    found = {}
    for make in (paddle, walker, yard):
        make()
        bpy.context.scene.frame_set(0)
        stem = str(folder / make.__name__)
        bpy.ops.export_scene.gltf(filepath=stem + '.glb', export_cameras=True)
        bpy.ops.export_scene.fbx(filepath=stem + '.fbx', bake_anim_simplify_factor=0)
        bpy.ops.export_scene.fbx(filepath=stem + '-z-up.fbx', axis_up='Z', axis_forward='Y',
                                 apply_scale_options='FBX_SCALE_ALL', bake_anim_simplify_factor=0,
                                 bake_anim_use_all_actions=False, bake_anim_use_nla_strips=False)
        bpy.ops.wm.obj_export(filepath=stem + '.obj')
        begin(90)
        bpy.ops.import_scene.gltf(filepath=stem + '.glb')
        play_every_clip()
        found[make.__name__] = {frame / FPS: boxes_at(frame) for frame in (0, 9, 24)}
    for make in (cup, bud):
        make()
        bpy.ops.export_scene.gltf(filepath=str(folder / make.__name__) + '.glb')
    (folder / 'blender.json').write_text(json.dumps(found))


main(Path(sys.argv[-1]))
