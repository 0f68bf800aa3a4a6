// The records of loose blocks (see loose.hpp).

uniform usamplerBuffer sprites;
uniform usamplerBuffer records;  // (position, style)
uniform usamplerBuffer details;  // (size, index of its faces' styles and shape)
#ifdef FACED
uniform usamplerBuffer faces;
#endif

uvec4 sprite_of(uvec4 placement, uvec4 extent, int face) {
    uint style = placement.w;
#ifdef FACED
    int entry = int(extent.w & 0x3FFFFFFFu);
    if (entry != 0) style = texelFetch(faces, 6 * entry + face).x;
#endif
    return texelFetch(sprites, int(style));
}
