#pragma once

#include "core/base/platform.h"

#include <GLES3/gl3.h>

#include <atomic>

// Within tw::render these hide OpenGL's own functions, so that the library links to no OpenGL, and
// a server can run it.

namespace tw::render {

template <class Signature>
class GlFunction;

/// It is looked up when it is first called.
template <class Result, class... Arguments>
class GlFunction<Result(Arguments...)> {
public:
    constexpr explicit GlFunction(const char* name)
        : m_name(name)
    {
    }

    Result operator()(Arguments... arguments) const
    {
        if (!m_address.load(std::memory_order_relaxed))
            m_address = openGlFunction(m_name);
        return reinterpret_cast<Result (*)(Arguments...)>(
            m_address.load(std::memory_order_relaxed))(arguments...);
    }

private:
    const char* m_name;
    mutable std::atomic<void*> m_address = nullptr;
};

#ifndef __EMSCRIPTEN__
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a name.
#define TW_GL(name) inline const GlFunction<decltype(::name)> name(#name)
TW_GL(glActiveTexture);
TW_GL(glAttachShader);
TW_GL(glBindBuffer);
TW_GL(glBindBufferBase);
TW_GL(glBindBufferRange);
TW_GL(glBindFramebuffer);
TW_GL(glBindSampler);
TW_GL(glBindTexture);
TW_GL(glBindVertexArray);
TW_GL(glBlendEquation);
TW_GL(glBlendEquationSeparate);
TW_GL(glBlendFunc);
TW_GL(glBlendFuncSeparate);
TW_GL(glBlitFramebuffer);
TW_GL(glBufferData);
TW_GL(glCheckFramebufferStatus);
TW_GL(glClear);
TW_GL(glClearColor);
TW_GL(glClearDepthf);
TW_GL(glColorMask);
TW_GL(glCompileShader);
TW_GL(glCreateProgram);
TW_GL(glCreateShader);
TW_GL(glCullFace);
TW_GL(glDeleteBuffers);
TW_GL(glDeleteFramebuffers);
TW_GL(glDeleteProgram);
TW_GL(glDeleteShader);
TW_GL(glDeleteTextures);
TW_GL(glDeleteVertexArrays);
TW_GL(glDepthFunc);
TW_GL(glDepthMask);
TW_GL(glDepthRangef);
TW_GL(glDisable);
TW_GL(glDrawArrays);
TW_GL(glDrawBuffers);
TW_GL(glDrawElements);
TW_GL(glEnable);
TW_GL(glEnableVertexAttribArray);
TW_GL(glFramebufferTexture2D);
TW_GL(glFrontFace);
TW_GL(glGenBuffers);
TW_GL(glGenFramebuffers);
TW_GL(glGenTextures);
TW_GL(glGenVertexArrays);
TW_GL(glGenerateMipmap);
TW_GL(glGetFloatv);
TW_GL(glGetFramebufferAttachmentParameteriv);
TW_GL(glGetInteger64i_v);
TW_GL(glGetIntegerv);
TW_GL(glGetProgramInfoLog);
TW_GL(glGetProgramiv);
TW_GL(glGetShaderInfoLog);
TW_GL(glGetShaderiv);
TW_GL(glGetString);
TW_GL(glGetStringi);
TW_GL(glGetUniformLocation);
TW_GL(glIsEnabled);
TW_GL(glLinkProgram);
TW_GL(glPixelStorei);
TW_GL(glReadBuffer);
TW_GL(glShaderSource);
TW_GL(glTexImage2D);
TW_GL(glTexImage3D);
TW_GL(glTexParameteri);
TW_GL(glUniform1f);
TW_GL(glUniform1i);
TW_GL(glUniform3f);
TW_GL(glUniform4f);
TW_GL(glUniformMatrix4fv);
TW_GL(glUseProgram);
TW_GL(glVertexAttribIPointer);
TW_GL(glVertexAttribPointer);
TW_GL(glViewport);
#undef TW_GL
#endif

} // namespace tw::render
