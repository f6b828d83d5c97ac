#pragma once

#include "game.h"

#include <span>
#include <vector>

/// Carries inputs, and nothing else, over UDP. Each datagram repeats all that the peer has not
/// confirmed, so any may be lost.
class Link {
public:
    /// `peer` is ADDRESS:PORT, in IPv4. With a peer on loopback, it listens there alone.
    Link(int port, const std::string& peer);
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// Both lists are from frame 0 on. It never waits.
    void exchange(std::span<const Input> ours, std::vector<Input>& theirs);
    /// How many of ours the peer has.
    size_t delivered() const { return m_delivered; }

private:
    int m_socket;
    size_t m_delivered = 0;
};
