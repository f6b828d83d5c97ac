"""Run by Blender: reads the .glb, .ply or .vdb files after `--`, and prints what it finds."""
import json
import sys

import bmesh
import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF importer needs a name that NumPy has dropped.


def describe_mesh(item):
    """In the file's own axes for PLY and VDB, and in Blender's for glTF."""
    mesh = bmesh.new()
    mesh.from_object(item, bpy.context.evaluated_depsgraph_get())
    mesh.transform(item.matrix_world)
    points = numpy.array([vertex.co for vertex in mesh.verts])
    return {"points": len(points), "faces": len(mesh.faces), "mean": points.mean(0).tolist(),
            "low": points.min(0).tolist(), "high": points.max(0).tolist(),
            "volume": mesh.calc_volume(signed=True), "colors": len(item.data.color_attributes)}


def read_glb(path):
    bpy.context.scene.render.fps = 60
    bpy.ops.import_scene.gltf(filepath=path)
    found = {}
    for frame in (0, 30):
        bpy.context.scene.frame_set(frame)
        for item in bpy.data.objects:
            about = found.setdefault(item.name, {"type": item.type, "places": []})
            x, y, z = item.matrix_world.translation
            about["places"].append([x, z, -y])
            if item.type == "MESH":
                about.update(describe_mesh(item))
    return found


def read_ply(path):
    bpy.ops.import_mesh.ply(filepath=path)
    return describe_mesh(bpy.context.active_object)


def read_vdb(path):
    bpy.ops.object.volume_import(filepath=path)
    volume = bpy.context.active_object
    volume.data.grids.load()
    grids = {grid.name: grid.data_type for grid in volume.data.grids if grid.load()}
    skin = bpy.data.objects.new("skin", bpy.data.meshes.new("skin"))
    bpy.context.collection.objects.link(skin)
    mesher = skin.modifiers.new("mesher", "VOLUME_TO_MESH")
    mesher.object = volume
    mesher.grid_name, mesher.threshold = ("surface", 0) if "surface" in grids else ("density", 0.1)
    # Blender's mesher moves what it makes by half a voxel, so this moves it back.
    grid = volume.data.grids[mesher.grid_name]
    found = describe_mesh(skin)
    for key in ("low", "high", "mean"):
        found[key] = (numpy.array(found[key]) - grid.matrix_object.to_scale() / 2).tolist()
    return {"grids": grids, **found}


results = []
for name in sys.argv[sys.argv.index("--") + 1:]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    results.append({"glb": read_glb, "ply": read_ply, "vdb": read_vdb}[name[-3:]](name))
print("\nFOUND", json.dumps(results))
