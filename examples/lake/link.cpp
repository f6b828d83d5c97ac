#include "link.h"

#include <algorithm>
#include <arpa/inet.h>
#include <cstddef>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace {

struct Datagram {
    uint32_t first; // The frame of its first input.
    uint32_t received;
    std::array<Input, 256> inputs;
};

constexpr size_t headerSize = offsetof(Datagram, inputs);

} // namespace

Link::Link(int port, const std::string& peer)
    : m_socket(socket(AF_INET, SOCK_DGRAM, 0))
{
    sockaddr_in here{}, there{};
    here.sin_family = there.sin_family = AF_INET;
    const size_t colon = peer.find(':');
    if (colon == peer.npos
        || inet_pton(AF_INET, peer.substr(0, colon).c_str(), &there.sin_addr) != 1)
        throw std::runtime_error("the peer must be like 127.0.0.1:7001");
    there.sin_port = htons(uint16_t(std::stoi(peer.substr(colon + 1))));
    here.sin_port = htons(uint16_t(port));
    here.sin_addr.s_addr = htonl(peer.starts_with("127.") ? INADDR_LOOPBACK : INADDR_ANY);
    if (bind(m_socket, reinterpret_cast<sockaddr*>(&here), sizeof here) != 0
        || connect(m_socket, reinterpret_cast<sockaddr*>(&there), sizeof there) != 0)
        throw std::system_error(errno, std::generic_category(), "port " + std::to_string(port));
}

Link::~Link()
{
    close(m_socket);
}

void Link::exchange(std::span<const Input> ours, std::vector<Input>& theirs)
{
    Datagram datagram{};
    for (ssize_t size = 0; (size = recv(m_socket, &datagram, sizeof datagram, MSG_DONTWAIT))
                           >= ssize_t(headerSize);) {
        m_delivered
            = std::max(m_delivered, std::min<size_t>(ntohl(datagram.received), ours.size()));
        for (size_t i = 0; i < size_t(size) - headerSize; ++i)
            if (ntohl(datagram.first) + i == theirs.size())
                theirs.push_back(datagram.inputs[i]);
    }
    const size_t count = std::min(ours.size() - m_delivered, datagram.inputs.size());
    datagram = {htonl(uint32_t(m_delivered)), htonl(uint32_t(theirs.size())), {}};
    std::copy_n(ours.subspan(m_delivered).begin(), count, datagram.inputs.begin());
    send(m_socket, &datagram, headerSize + count, MSG_DONTWAIT);
}
