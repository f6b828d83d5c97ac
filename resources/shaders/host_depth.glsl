// Turns a host's depth into ours or, with TO_HOST, ours into the host's wherever that is nearer.

between vec2 uv;

#ifdef VERTEX
void main()
{
    uv = coverTarget();
}
#else
uniform sampler2D hostDepth, ourDepth;
uniform vec4 hostTerms;

// Its distance is kept as a fraction, since it may be infinite.
float fromHost(float stored)
{
    vec2 ahead = vec2(hostTerms.y - hostTerms.w * stored, hostTerms.z * stored - hostTerms.x);
    ahead *= hostTerms.y * hostTerms.z > hostTerms.x * hostTerms.w ? 1.0 : -1.0;
    ahead.y = max(ahead.y, 1e-12 * abs(ahead.x));
    return saturate(0.5 + 0.5 * dot(depthTerms.xy, ahead) / dot(depthTerms.zw, ahead));
}

void main()
{
    result = vec4(0.0);
    float theirs = fromHost(texture(hostDepth, uv).r);
#ifdef TO_HOST
    float ours = texture(ourDepth, uv).r;
    if (ours >= theirs - 2e-7)
        discard;
    vec2 ahead = vec2(depthAhead(ours), 1.0);
    gl_FragDepth = dot(hostTerms.xy, ahead) / dot(hostTerms.zw, ahead);
#else
    gl_FragDepth = theirs;
#endif
}
#endif
